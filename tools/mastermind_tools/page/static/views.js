// Shows the part of the page that the address names: #play, #manual, #setup, #install or #connect.

import { all } from "./dom.js";

function show() {
  const links = all("nav a");
  const current = links.find((link) => link.getAttribute("href") === location.hash) ?? links[0];
  const view = current.getAttribute("href")?.slice(1) ?? "";
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
  for (const part of all("[data-views]")) {
    part.classList.toggle("elsewhere", !part.dataset.views?.split(" ").includes(view));
  }
  return view;
}

export function wireViews() {
  show();
  addEventListener("hashchange", () => {
    const heading = document.getElementById(`${show()}-start`);
    heading?.focus();
    // On a phone the view is below the module.
    if (heading && heading.getBoundingClientRect().top > innerHeight / 2) heading.scrollIntoView();
  });
}
