"""Lays a document out and draws it."""

from printables.cards import card_pages
from printables.document import Sheet
from printables.job import Job, Printed
from printables.marks import Page, missing_characters
from printables.pdf import as_pdf
from printables.sheets import sheet_pages
from printables.svg import as_svg


def run(job: Job) -> Printed:
    paper = job.document.paper
    pages: list[Page] = []
    for part in job.document.parts:
        pages += sheet_pages(part, paper) if isinstance(part, Sheet) else card_pages(part, paper)
    if not pages:
        raise ValueError("The document has nothing to print.")
    data = (
        as_pdf(pages, paper, job.document.title) if job.form == "pdf" else as_svg(pages[0], paper)
    )
    return Printed(data, len(pages), missing_characters(pages))
