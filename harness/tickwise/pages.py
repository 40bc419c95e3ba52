"""HTML pages from the package's templates. Every value is escaped."""

from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(template: str, /, **values: object) -> str:
    templates = Environment(
        loader=PackageLoader("tickwise"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template(template).render(values)


def template_text(name: str) -> str:
    return files("tickwise").joinpath("templates", name).read_text("utf-8")
