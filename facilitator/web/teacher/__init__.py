"""Everything under /teacher."""

from facilitator.web.teacher import (
    classes,
    data,
    devices,
    importing,
    overview,
    printing,
    setup,
    tables,
)

BLUEPRINTS = [
    overview.blueprint,
    setup.blueprint,
    tables.blueprint,
    devices.blueprint,
    classes.blueprint,
    importing.blueprint,
    data.blueprint,
    printing.blueprint,
]
LIVE_PAGES = [overview.OVERVIEW, overview.PROJECTOR, tables.TABLE, tables.ACTING]
