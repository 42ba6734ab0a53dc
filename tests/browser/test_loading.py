def test_starts(app):
    assert app.locator("#loading").is_hidden()
