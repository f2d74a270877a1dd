"""A picture as an address, for the formats that can't hold SVG itself."""

from base64 import b64encode

from unorules._rulebook.document import Picture


def data_uri(picture: Picture) -> str:
    return "data:image/svg+xml;base64," + b64encode(picture.svg.encode()).decode()
