"""Downloading the site from the app and from a notebook, and opening it."""

from zipfile import ZipFile

from playwright.sync_api import expect

from tests.browser.screen import click, named, out_of_view, serious_violations


def test_from_the_season_to_a_zip_that_opens(page, app, tmp_path):
    for log in sorted(app.logs.glob("simulated-*"))[2:]:
        log.unlink()
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(app.link("/season"))
    click(page, "publish", "site-notes", "site-anonymous")
    expect(named(page, "site-notes")).to_be_disabled()
    expect(named(page, "site-notes")).not_to_be_checked()
    expect(named(page, "download-site")).to_have_text("Download the site (2 games)")
    assert out_of_view(page.locator(".pp"), "[data-name=download-site]") == []
    assert serious_violations(page) == []

    with page.expect_download() as download:
        named(page, "download-site").dblclick()  # the second tap does not cancel it
        expect(page.locator("progress")).to_be_visible()
    expect(named(page, "site-saved")).to_contain_text("pig-pile-site.zip")

    ZipFile(download.value.path()).extractall(tmp_path / "site")
    page.goto((tmp_path / "site" / "index.html").as_uri())
    standings = page.locator("[data-table=standings]")
    expect(standings).to_be_visible()
    expect(standings).not_to_contain_text("철수")


def test_a_notebook_downloads_the_site_too(lab, page, tmp_path):
    games = "pp.simulate(['Ada', 'Ben', 'Cleo'], seed=1, rules={'rounds': 1}).save('for-a-site/game.jsonl')"
    lab.run(page, games, "pp.dashboard('for-a-site')")
    click(page, "publish")
    with page.expect_download() as download:
        click(page, "download-site")
    expect(named(page, "site-saved")).to_contain_text("pig-pile-site.zip")

    ZipFile(download.value.path()).extractall(tmp_path)
    site = page.context.new_page()
    site.goto((tmp_path / "index.html").as_uri())
    expect(site.locator("[data-table=standings]")).to_contain_text("Cleo")
