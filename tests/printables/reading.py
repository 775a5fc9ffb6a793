"""Reads a PDF back as a printer, a reader and a phone would."""

import re
from functools import cached_property

import pypdfium2
import zxingcpp

DPI = 100


def squashed(text):
    return "".join(text.split())


class Pdf:
    def __init__(self, data):
        self.data = data
        self.document = pypdfium2.PdfDocument(data)

    @cached_property
    def pages(self):
        return [page.get_textpage().get_text_range() for page in self.document]

    @property
    def text(self):
        return "\n".join(self.pages)

    def says(self, text, page=None):
        """However its lines are broken. pdfium marks a hyphen that ends a line with U+FFFE."""
        read = self.text if page is None else self.pages[page]
        return squashed(text) in squashed(read.replace("\ufffe", "-"))

    @cached_property
    def pictures(self):
        return [page.render(DPI / 72, grayscale=True).to_pil() for page in self.document]

    def narrowest_margin(self):
        """In millimetres, on any page."""
        margins = []
        for picture in self.pictures:
            left, top, right, bottom = picture.point(lambda grey: grey < 250).getbbox()
            margins += [left, top, picture.width - right, picture.height - bottom]
        return min(margins) / DPI * 25.4

    def codes(self, page):
        return sorted(code.text for code in zxingcpp.read_barcodes(self.pictures[page]))

    def embeds_its_fonts(self):
        named = len(re.findall(rb"/BaseFont ", self.data))
        return named == len(re.findall(rb"/FontFile2 ", self.data)) > 0
