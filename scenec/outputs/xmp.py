"""XMP, the metadata of a JPEG or WebP that can hold any text. Exif's text is ASCII."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, tostring

_NAMESPACES = {
    "xmlns:x": "adobe:ns:meta/",
    "xmlns:rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "xmlns:dc": "http://purl.org/dc/elements/1.1/",
}
_OPENING = '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>'.encode()  # the id is the same in every packet
_CLOSING = b'<?xpacket end="w"?>'


def rights_packet(credits: str) -> bytes:
    """Return a packet whose dc:rights, which viewers show as the copyright, holds the credits."""
    meta = Element("x:xmpmeta", _NAMESPACES)
    description = SubElement(SubElement(meta, "rdf:RDF"), "rdf:Description", {"rdf:about": ""})
    languages = SubElement(SubElement(description, "dc:rights"), "rdf:Alt")
    SubElement(languages, "rdf:li", {"xml:lang": "x-default"}).text = credits
    return _OPENING + tostring(meta, "unicode").encode() + _CLOSING
