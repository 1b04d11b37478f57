// Offers the UF2 images that the site was exported with.

import { element, make } from "./dom.js";

export async function offerImages() {
  /** @type {{board: string, file: string}[]} */
  const images = await fetch("images.json")
    .then((answer) => answer.json())
    .catch(() => []);
  element("images").replaceChildren(
    ...images.map(({ board, file }) =>
      make(
        "a",
        { className: "button", href: encodeURIComponent(file), download: file },
        `Image for ${board}`,
      ),
    ),
  );
  element("no-images").hidden = images.length > 0;
}
