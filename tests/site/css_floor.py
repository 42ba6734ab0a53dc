"""A linter: finds CSS that the oldest supported browsers lack, by MDN's compatibility data."""

import json
import re
from functools import cache

from solver.site.vendor import NpmPackage, npm_package

FLOOR = {
    "safari_ios": (16, 4),
    "safari": (16, 4),
    "chrome": (112,),
    "chrome_android": (112,),
    "firefox": (121,),
    "firefox_android": (121,),
}
COMPATIBILITY = NpmPackage(
    "@mdn/browser-compat-data",
    "8.1.9",
    "sha512-7d8D9yzVS4ugLbt4clzc5DKU8dq85K0lRebjzpP43GxSr7vYKmczgfuEU+0beimjl5YmnHkcErtolg5t5ttb0A==",
)
HARMLESS = {
    *("accent-color", "cursor", "forced-color-adjust", "resize", "selection", "text-wrap"),
    *("scrollbar-gutter", "scrollbar-width", "-webkit-tap-highlight-color"),
    "content-visibility",  # only spares the layout of a long paste
}
"""Properties and selectors that a page looks and works well without."""


@cache
def css_data():
    return json.loads((npm_package(COMPATIBILITY) / "data.json").read_bytes())["css"]


def is_in(support, floor, prefixes):
    for statement in support if isinstance(support, list) else [support]:
        added = str(statement["version_added"]).lstrip("≤")
        is_old_enough = added[0].isdigit() and tuple(map(int, added.split("."))) <= floor
        is_plain = not statement.keys() & {"flags", "alternative_name"}
        was_whole = not ("partial_implementation" in statement and "version_removed" in statement)
        if is_old_enough and is_plain and was_whole and statement.get("prefix", "") in prefixes:
            return True
    return False


def is_lacking(feature, prefixes=("",)):
    """What MDN does not list, such as a class name or a font, is let pass."""
    support = (feature or {}).get("__compat", {}).get("support")
    return bool(support) and not all(is_in(support[name], floor, prefixes) for name, floor in FLOOR.items())


def flattened(tree):
    for name, feature in tree.items():
        if name != "__compat":
            yield name, feature
            yield from flattened(feature)


@cache
def functions():
    return dict(flattened(css_data()["types"])) | css_data()["types"]


def faults_in_block(block):
    declarations = dict(re.findall(r"([\w-]+)\s*:([^;]+)", block))
    for name, value in declarations.items():
        feature = css_data()["properties"].get(name, {})
        prefixes = ("", "-webkit-") if f"-webkit-{name}" in declarations else ("",)
        if name in HARMLESS:
            continue
        if is_lacking(feature, prefixes):
            yield name
        for word in re.findall(r"(?<![\w-])[a-z][a-z-]+(?![\w(-])", value):
            if is_lacking(feature.get(word), prefixes):
                yield f"{name}: {word}"
        if name == "text-decoration" and len(value.replace("!important", "").split()) > 1:
            yield "text-decoration as a shorthand"
        called = re.findall(r"([a-z-]+)\(", value)
        yield from (f"{each}()" for each in called if is_lacking(functions().get(each)))


def faults_in_prelude(prelude):
    """Before a block: an at-rule with its conditions, or a selector."""
    if at_rule := re.match(r"\s*@([\w-]+)", prelude):
        rule = css_data()["at-rules"].get(at_rule[1], {})
        names, known = [at_rule[1], *re.findall(r"\(([\w-]+)", prelude)], {**rule, at_rule[1]: rule}
    else:
        names, known = re.findall(r":([a-z][\w-]*)", prelude), css_data()["selectors"]
    return [name for name in names if name not in HARMLESS and is_lacking(known.get(name))]


def faults(css):
    css = re.sub(r'/\*.*?\*/|"[^"]*"', "", css, flags=re.DOTALL)
    found = [fault for block in re.findall(r"\{([^{}]*)\}", css) for fault in faults_in_block(block)]
    found += [fault for prelude in re.findall(r"([^{};]*)\{", css) for fault in faults_in_prelude(prelude)]
    if re.search(r"(?:^|[{}])\s*[^@{}\s][^{}]*\{[^{}]*\{", css):
        found.append("nesting")
    return sorted(set(found))
