"""The HTML page, in a real browser."""

import shutil
from xml.etree import ElementTree

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.reducer.triage.harness import Triage
from tests.reducer.triage.programs import three_bugs
from tests.support import tool

pytestmark = pytest.mark.slow
MARKUP = "<img src=x onerror=document.title='run'>"


@pytest.fixture(scope="module")
def triage(tmp_path_factory):
    """Two nights: a known bug, and a new one whose file name and output hold markup."""
    triage = Triage(tmp_path_factory.mktemp("page"))
    shout = f"""case "$*" in *.mlir) grep -qs dealloc -- "$@" && ! mlir-opt-22 "$@" &&
        printf 'LLVM ERROR: %s </pre></script>\\001\\n' "{MARKUP}" >&2 && exit 1; esac"""
    night = ("findings", "--opt", triage.compiler(shout))
    triage.write({"old": three_bugs()["yield-1"]})
    triage.run(*night, status=1)
    triage.write({MARKUP: three_bugs()["free-1"], "empty": ""})
    triage.run(*night, status=1)
    return triage


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which(tool("chromium"))
    for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
        options.add_argument(flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    service = webdriver.ChromeService(shutil.which(tool("chromedriver")))
    with webdriver.Chrome(options, service) as driver:
        yield driver


@pytest.fixture
def page(triage, browser):
    browser.get((triage.out / "index.html").as_uri())
    return browser


def find(parent, selector):
    return parent.find_elements(By.CSS_SELECTOR, selector)


def shown(page):
    return [b.get_attribute("data-status") for b in find(page, ".bucket") if b.is_displayed()]


def test_new_bugs_come_first_open_and_highlighted(page):
    assert shown(page) == ["new", "known"]
    assert "memref.dealloc" in [each.text for each in find(page, "[open] .operation")]
    counts = [each.get_attribute("aria-label") for each in find(page, ".nights")]
    assert counts == ["Findings by night: 0, 1", "Findings by night: 1, 1"]
    assert not find(page, "[src], link") and not page.get_log("browser")


def test_names_and_output_stay_text(triage, page):
    assert not find(page, "img") and page.title != "run"
    assert f"{MARKUP} </pre></script>" in find(page, ".bucket")[0].text
    assert f"findings/{MARKUP}" in [li.get_attribute("textContent") for li in find(page, "li")]
    assert MARKUP in ElementTree.parse(triage.out / "junit.xml").find(".//failure").text


def test_filtering(page):
    find(page, "#filter")[0].send_keys("SCF.yield bufferize")
    assert shown(page) == ["known"]
    find(page, "input[value=known]")[0].click()
    assert shown(page) == [] and find(page, "#nothing")[0].is_displayed()


def test_copying_gives_the_reproducer_exactly(triage, page):
    (button,) = find(page, "[open] [aria-label='Copy: Reproducer']")
    button.click()
    WebDriverWait(page, 10, 0.05).until(lambda _: button.text == "Copied")
    field = page.execute_script(
        "return document.body.appendChild(document.createElement('textarea'))"
    )
    field.send_keys(Keys.CONTROL, "v")
    reproducer = triage.out / triage.bucket_of(MARKUP)["reproducer"]
    assert field.get_attribute("value") == reproducer.read_text()
