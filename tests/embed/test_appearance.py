from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, PngImagePlugin

from accounts import roles
from accounts.models import AuditEntry
from clarifications.core.origins import read_origins
from clarifications.services.logos import read_logo
from tests.support.forms import soup_of


def image(kind="PNG", size=(600, 300), mode="RGB", colour="red", **options):
    Image.new(mode, size, colour).save(content := BytesIO(), kind, **options)
    return content.getvalue()


@pytest.fixture
def save(admin_client, agent):
    def post(headers=None, **fields):
        response = admin_client.post(f"/agents/{agent.pk}/appearance/", fields, headers=headers)
        agent.refresh_from_db()
        return response

    return post


def test_origins_are_written_as_a_browser_sends_them():
    typed = " HTTPS://App.Example.com:443/\r\nhttp://localhost:3000, https://bücher.example https://app.example.com"
    assert read_origins(typed) == ["https://app.example.com", "http://localhost:3000", "https://xn--bcher-kva.example"]


@pytest.mark.parametrize(
    "typed",
    [
        *["*", "https://*.example.com", "null", "'self'", "https:", "example.com", "ftp://example.com"],
        *["https://example.com/app", "https://a@example.com", "https://example.com;sandbox", "https://a.com:99999"],
        *["https://a..com", "http://[::1]", "http://127.1", "https://a.com:0", "httpſ://a.com"],
    ],
)
def test_what_is_no_exact_origin_is_refused(typed):
    with pytest.raises(ValueError, match=r"is not an origin|wildcard"):
        read_origins(typed)


@pytest.mark.parametrize(("kind", "mode"), [("PNG", "RGBA"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")])
def test_a_logo_becomes_a_small_png(kind, mode):
    logo = Image.open(BytesIO(read_logo(image(kind, mode=mode))))
    assert (logo.format, logo.size) == ("PNG", (192, 96))


def test_sixteen_bit_grey_stays_grey():
    assert Image.open(BytesIO(read_logo(image(mode="I;16", colour=0x8000)))).getpixel((0, 0)) == (128, 128, 128, 255)


def test_only_a_logos_pixels_are_kept():
    (notes := PngImagePlugin.PngInfo()).add_text("Comment", "<script>")
    assert b"<script>" not in read_logo(image(pnginfo=notes) + b"<script>")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>', "SVG"),
        (image()[:200], "not a whole"),
        (image("BMP", (8, 8)), "not a whole"),
        (image(size=(5000, 5000), mode="1"), "too many pixels"),
        (image().ljust(1_000_001), "1 MB"),
    ],
    ids=["svg", "cut short", "bmp", "huge", "heavy"],
)
def test_a_bad_logo_is_refused_and_nothing_is_saved(save, agent, content, cause):
    response = save(display_name="Acme", logo=SimpleUploadedFile("logo.png", content))
    assert response.status_code == 422
    assert cause in soup_of(response).select_one(".errorlist").text
    assert soup_of(response).select_one("[name=display_name]")["value"] == "Acme"
    assert (agent.display_name, agent.logo) == ("", None)


def test_a_brand_shows_to_respondents_alone(save, api, client, make_user):
    save(display_name="<b>Acme</b>\n Ltd", accent=" FC0", logo=SimpleUploadedFile("logo.png", image()))
    session = api.create()
    page = soup_of(client.get(session["answer_url"]))
    assert page.select_one(".brand").text.strip() == page.select_one(".asker strong").text == "<b>Acme</b> Ltd"
    assert "Report writer" not in page.text
    assert client.get(page.select_one(".logo")["src"])["Content-Type"] == "image/png"
    assert "--accent" in client.get(page.select_one("link[href='/brand/ffcc00.css']")["href"]).text
    client.force_login(make_user("analyst", roles.ANALYST))
    assert "/brand/" not in client.get(f"/reviews/sessions/{session['id']}/").text
    assert "accent: none → #ffcc00" in AuditEntry.objects.filter(subject="Report writer").latest("id").detail


def test_a_logo_stays_until_it_is_removed_and_a_preview_saves_nothing(save, agent):
    save(logo=SimpleUploadedFile("logo.png", image()))
    save(display_name="Acme")
    preview = save({"HX-Request": "true"}, display_name="Other", remove_logo="on")
    assert (soup_of(preview).select_one(".brand").text.strip(), soup_of(preview).select(".logo")) == ("Other", [])
    assert (agent.display_name, bool(agent.logo)) == ("Acme", True)
    save(remove_logo="on")
    assert agent.logo is None


def test_a_colour_cannot_carry_css(save, client):
    assert save(accent="#fff; } body { display: none").status_code == 422
    assert client.get("/brand/red.css").status_code == 404
