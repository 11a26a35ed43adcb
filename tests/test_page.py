"""index.html in a real browser: a toy report for what it does, and the published one for how it bears real size."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from replication.engine.paths import PACKAGE
from replication.report import folder

from .browser import LAPTOP, PHONE, chromium, find_chromium
from .toy_report import MARKUP, publish_toy_report

# In CI a missing browser is a failure.
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not (find_chromium() or "CI" in os.environ), reason="no Chromium")]

UNFOLD = "document.querySelectorAll('details').forEach(details => details.open = true)"
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def toy(tmp_path_factory):
    return (publish_toy_report(tmp_path_factory.mktemp("toy")) / "index.html").as_uri()


@pytest.fixture(scope="module")
def quick(tmp_path_factory, catalogue):
    out = tmp_path_factory.mktemp("quick")
    report = folder.read(PACKAGE.parent / "reports" / "quick")
    report.outlines = catalogue.outlines  # an edit may outgrow the first screen
    folder.publish(report, out)
    return (out / "index.html").as_uri()


@pytest.fixture
def visit(browser):
    """Whatever a test does, the page must log no error and ask for nothing but itself."""
    pages, problems = [], []

    def open_page(address, viewport=LAPTOP, **options):
        pages.append(page := browser.new_page(viewport=viewport, **options))
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on("request", lambda request: address.startswith(request.url) or problems.append(request.url))
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert problems == []


def claim(page, name):
    return page.locator(f'[id="toy.{name}"]')


def shown(page):
    return page.locator(".claim:visible").evaluate_all("claims => claims.map(claim => claim.id.slice(4))")


def test_the_first_screen_has_each_paper_and_the_gravest_finding(visit, quick):
    page = visit(quick)
    assert page.locator(".card").count() == 2
    for start in [*page.locator(".score").all(), page.locator("#findings li > *").first]:
        expect(start).to_be_in_viewport(ratio=1)


def test_filters_combine_and_clear(visit, toy):
    page = visit(toy)
    everything = shown(page)
    page.select_option("[name=verdict]", "differs")
    assert shown(page) == ["count", "ours", "table.a", "table.b", "reversed"]
    page.select_option("[name=kind]", "result")
    assert shown(page) == ["count", "table.a", "table.b"]
    page.get_by_label("Search").fill("RARITY panel")
    assert shown(page) == ["table.a"]
    expect(page.locator("output")).to_have_text("1 of 7 claims")
    expect(page.locator("#claims :is(h4, caption):visible")).to_have_text(["Results", "Panel 1a"])
    page.get_by_label("Search").fill("nowhere")
    expect(page.get_by_text("No claim matches")).to_be_visible()
    page.get_by_role("button", name="Clear").click()
    assert shown(page) == everything


def test_a_link_opens_its_claim_even_if_a_filter_hides_it(visit, toy):
    page = visit(f"{toy}#toy.absent")
    expect(claim(page, "absent").get_by_text("rerun toy.absent")).to_be_in_viewport()
    for _ in range(2):  # the second time, the address does not change
        page.select_option("[name=verdict]", "holds")
        page.locator("#findings").get_by_role("link", name="toy.count").click()
        expect(claim(page, "count").locator(".finding")).to_be_in_viewport()


def test_a_mark_in_the_plot_leads_to_its_cell(visit, toy):
    page = visit(toy)
    page.locator(".plot svg a", has_text="1a length").click()
    expect(page.locator("caption", has_text="Panel 1a")).to_be_in_viewport(ratio=1)
    expect(page.locator("tr:target > *")).to_have_text(["length", "0.400", "-0.400", "✗", "0.401"])


def test_every_link_stays_in_the_page_and_has_one_target(visit, quick):
    page = visit(quick)
    ids = page.locator("[id]").evaluate_all("all => all.map(each => each.id)")
    links = page.locator("a:not([download])").evaluate_all("all => all.map(each => each.getAttribute('href'))")
    assert len(ids) == len(set(ids))
    assert set(links) <= {f"#{id}" for id in ids}


def test_a_figure_shows_and_gives_its_numbers(visit, toy):
    page = visit(f"{toy}#toy.count")
    expect(claim(page, "count").locator("img")).to_have_js_property("naturalWidth", 1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Its numbers as CSV").click()
    assert Path(download.value.path()).read_text() == "a,b\n1,2\n"


def test_the_keyboard_alone_finds_and_opens_a_claim(visit, toy):
    page = visit(toy)
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("upwards\n")
    for key in ["Tab"] * 5 + ["Enter"]:
        page.keyboard.press(key)
    summary = claim(page, "reversed").locator("summary").first
    expect(summary).to_be_focused()
    expect(summary).to_have_css("outline-style", "solid")
    expect(claim(page, "reversed").locator(".finding")).to_be_visible()


def test_a_phone_never_scrolls_the_page_sideways(visit, quick):
    page = visit(quick, PHONE)
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) == 0


def test_the_default_print_is_an_appendix_of_at_most_20_pages(visit, quick):
    assert 5 < len(re.findall(rb"/Type /Page\b", visit(quick).pdf(format="A4"))) <= 20


def test_print_has_the_open_claims_and_cuts_nothing_off(visit, toy):
    page = visit(f"{toy}#toy.count")
    page.emulate_media(media="print")
    assert shown(page) == ["count"]
    expect(page.get_by_label("Search")).to_be_hidden()
    expect(page.locator("caption").first).to_be_visible()
    expect(page.locator(".scroll").first).to_have_css("overflow", "visible")
    expect(page.locator("#results td").last).to_have_css("white-space", "nowrap")


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("tiny-bert", ["absent"]),
        ("gone find", ["absent"]),
        ("came out on stand-ins", ["small"]),
        ("Our table has Eight long rows in all.", ["count"]),
    ],
)
def test_search_finds_models_causes_the_cards_words_and_sentences_of_the_paper(visit, toy, words, found):
    page = visit(toy)
    page.get_by_label("Search").fill(words)
    assert shown(page) == found


def test_not_checked_names_the_language_and_leads_to_the_claim(visit, toy):
    part = visit(toy).locator("#not-checked")
    expect(part).to_contain_text("1 row, in Welsh")
    part.get_by_text("1 claim").click()
    part.get_by_role("link", name="toy.absent").click()
    expect(claim(part.page, "absent").get_by_text("rerun toy.absent")).to_be_in_viewport()


def test_the_keyboard_copies_a_command(visit, toy):
    page = visit(f"{toy}#toy.absent", permissions=["clipboard-read", "clipboard-write"])
    expect(claim(page, "absent").locator("summary").first).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Copied")).to_be_focused()
    assert page.evaluate("navigator.clipboard.readText()") == "rerun toy.absent"


@pytest.mark.parametrize("start", ["", "#toy.absent"])
@pytest.mark.parametrize("by", ["link", "fragment", "other page"])
def test_back_restores_the_place_the_focus_and_the_filter(visit, toy, start, by):
    page = visit(toy + start)
    page.select_option("[name=verdict]", "differs")
    claim(page, "table.a").locator("summary").first.click()
    (link := claim(page, "table.a").get_by_role("link", name="toy.reversed")).focus()
    page.wait_for_timeout(400)
    before = page.evaluate("scrollY"), shown(page)
    if by == "link":
        page.keyboard.press("Enter")
    else:
        page.goto(f"{toy}#toy.small" if by == "fragment" else "about:blank")
    page.wait_for_timeout(100)
    page.go_back()
    expect(link).to_be_focused()
    assert (page.evaluate("scrollY"), shown(page)) == before


def test_an_unknown_fragment_says_so(visit, toy):
    expect(visit(f"{toy}#toy.gone%").get_by_role("alert")).to_contain_text("nothing at #toy.gone")


def test_a_finger_beside_a_mark_lands_on_its_panel(visit, quick):
    page = visit(quick, PHONE, has_touch=True)
    (mark := page.locator(".plot svg a", has_text="2f Word Count")).scroll_into_view_if_needed()
    box = mark.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2 + 6, box["y"] + box["height"] / 2 + 12)
    expect(page.locator("tr:target th")).to_have_text("Word Count")
    expect(page.locator("table:has(tr:target) caption")).to_be_in_viewport(ratio=1)


def test_every_table_can_be_downloaded(visit, quick):
    page = visit(quick)
    has_link = """table => !!table.closest("dd, figure, .body, details, .card").querySelector("[download]")"""
    assert set(page.locator("table:not(.pairs)").evaluate_all(f"all => all.map({has_link})")) == {True}


def test_no_verdict_is_told_by_colour_alone(visit, toy):
    page = visit(toy, forced_colors="active")
    for each in page.locator(".claim").all():
        expect(each.locator(".badge").first).to_contain_text(each.get_attribute("data-verdict"))
    signs = page.locator(".panels .sign").evaluate_all("all => all.map(each => [each.ariaLabel, each.textContent])")
    shapes = page.locator("a .point").evaluate_all(
        "all => all.map(each => [each.classList[1], each.getAttribute('d').replace(/^M[^m]*/, '')])"
    )
    for marks in (signs, shapes):
        assert len(dict(marks)) == len(set(dict(marks).values())) == 3


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_the_contrast_that_wcag_aa_asks_for(visit, toy, scheme):
    def luminance(colour):
        channels = [int(part) / 255 for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]
        linear = [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in channels]
        return 0.05 + sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    pairs = visit(toy, color_scheme=scheme).evaluate("""() => {
        const behind = (each) => getComputedStyle(each).backgroundColor.startsWith("rgba")
            ? behind(each.parentElement) : getComputedStyle(each).backgroundColor;
        return [...document.querySelectorAll("body *")].map((each) => [getComputedStyle(each).color, behind(each)]);
    }""")
    for pair in set(map(tuple, pairs)):
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= 4.5, pair


def test_text_stays_text(visit, toy):
    page = visit(toy)
    page.evaluate(UNFOLD)
    assert page.title() == "Replication conformance report"
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 1)
    expect(claim(page, "count").locator(".statement")).to_have_text("There are <script>8</script> | *rows*.")
    expect(claim(page, "count").get_by_role("cell", name=MARKUP)).to_be_visible()


def test_the_page_reads_without_scripts(visit, toy):
    page = visit(toy, java_script_enabled=False)
    expect(page.locator("#filters")).to_be_hidden()
    claim(page, "small").locator("summary").first.click()
    expect(claim(page, "small").get_by_text("size: smaller")).to_be_visible()


def test_all_of_an_encoders_concepts_show_without_scrolling(visit, quick):
    table = visit(quick).get_by_role("group", name=re.compile("which concepts"))
    assert table.locator("tbody tr").count() == 20
    assert table.evaluate("box => box.scrollHeight - box.clientHeight") == 0
