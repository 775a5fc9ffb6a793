"""Everything under /teacher."""

from facilitator.web.teacher import devices, overview, printing, setup, tables

BLUEPRINTS = [
    overview.blueprint,
    setup.blueprint,
    tables.blueprint,
    devices.blueprint,
    printing.blueprint,
]
LIVE_PAGES = [overview.OVERVIEW, overview.PROJECTOR, tables.TABLE, tables.ACTING]
