"""Home Assistant's core and its MQTT integration, with no web server. It runs in its own Python.

Each line of input is JSON: null, or a service to call first, as [domain, service, entity].
Each line of output is JSON: every entity's state, and the name of its device.
"""

import asyncio
import json
import logging
import sys

from homeassistant import bootstrap, config_entries, core, loader
from homeassistant.helpers import device_registry, entity_registry
from homeassistant.setup import async_setup_component


async def start(folder, host, port):
    # It warns of its own code when a device is found during start-up. Any other warning counts.
    logging.getLogger("homeassistant.helpers.frame").setLevel(logging.ERROR)
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    # MQTT asks for these only for its forms, and they would look at the network.
    hass.config.components.update({"http", "file_upload"})
    assert await async_setup_component(hass, "homeassistant", {})
    await hass.async_start()
    flows = hass.config_entries.flow
    form = await flows.async_init("mqtt", context={"source": "user"})
    done = await flows.async_configure(form["flow_id"], {"broker": host, "port": int(port)})
    assert done["type"] == "create_entry", done
    return hass


def entities(hass):
    devices, registry = device_registry.async_get(hass), entity_registry.async_get(hass)
    return {
        state.entity_id: [state.state, devices.async_get(entry.device_id).name]
        for state in hass.states.async_all()
        if (entry := registry.async_get(state.entity_id))
    }


async def main():
    hass = await start(*sys.argv[1:])
    while line := await asyncio.to_thread(sys.stdin.readline):
        if call := json.loads(line):
            await hass.services.async_call(*call[:2], {"entity_id": call[2]}, blocking=True)
        print(json.dumps(entities(hass)), flush=True)
    await hass.async_stop()


asyncio.run(main())
