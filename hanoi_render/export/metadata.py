"""The author's name, in the forms that several formats share."""

from html import escape

from PIL.PngImagePlugin import PngInfo


def rdf(author: str) -> str:
    """Dublin Core, for SVG and as XMP."""
    return (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        '<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/">'
        f"<dc:creator><rdf:Seq><rdf:li>{escape(author)}</rdf:li></rdf:Seq></dc:creator>"
        "</rdf:Description></rdf:RDF>"
    )


def png_info(author: str) -> PngInfo:
    info = PngInfo()
    if author:
        info.add_itxt("Author", author)
    return info
