"""Everything under /teacher."""

from facilitator.web.teacher import devices, overview, setup, tables

BLUEPRINTS = [overview.blueprint, setup.blueprint, tables.blueprint, devices.blueprint]
LIVE_PAGES = [overview.OVERVIEW, overview.PROJECTOR, tables.TABLE, tables.ACTING]
