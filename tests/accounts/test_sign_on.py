import pytest
from django.contrib.auth.models import User

from accounts import checks, roles, sign_in_links
from accounts.sign_on import SignOnRefused, account_for, merged
from tests.accounts.support import is_signed_in

ISSUER = "https://id.example.com"


@pytest.fixture(autouse=True)
def provider(db, settings):
    settings.OIDC_ISSUER, settings.OIDC_CLIENT_ID, settings.OIDC_CLIENT_SECRET = ISSUER, "askback", "secret"


def claims(sub="1", email="pat@example.com", **more):
    return {"iss": ISSUER, "sub": sub, "email": email, "email_verified": True} | more


def test_the_subject_names_the_person_whatever_their_address_becomes():
    first = account_for(claims(name="Pat van Dyke"))
    again = account_for(claims(email="new@example.com"))
    assert (again, again.email, again.last_name) == (first, "new@example.com", "van Dyke")
    assert account_for(claims(iss="https://other.example.com", email="x@example.com")) != first


def test_the_user_info_adds_to_the_id_token_but_vouches_for_no_other_address():
    token, info = {"iss": f"{ISSUER}/", "sub": "1"}, claims(groups=["it"])
    assert merged(token, info) == info | token
    assert merged(token | {"email": "chief@example.com"}, info)["email_verified"] is False
    for wrong in ({"sub": "2"}, {"iss": "https://other.example.com"}):
        with pytest.raises(SignOnRefused):
            merged(token | wrong, info)


def test_a_verified_address_finds_the_existing_account(person):
    assert person("pat") == account_for(claims(email="PAT@example.com"))


@pytest.mark.parametrize("verified", [False, "false", None])
def test_an_unverified_address_opens_no_account_and_is_not_kept(person, verified):
    person("pat")
    with pytest.raises(SignOnRefused):
        account_for(claims(email_verified=verified))
    new = account_for(claims(email="chief@example.com", email_verified=verified, preferred_username="pat@example.com"))
    assert (new.username, new.email) == ("pat2", "")


def test_an_address_is_not_enough_for_some_accounts(root, boss, person):
    account_for(claims("former holder", "recycled@example.com"))
    copied = User.objects.create_user("copied", "copied@example.com")
    assert sign_in_links.spend(sign_in_links.invite(copied, shown_to=boss))
    for address in (root.email, "recycled@example.com", copied.email):
        with pytest.raises(SignOnRefused):
            account_for(claims(email=address))
    assert account_for(claims(email=root.email), connect_to=root) == root
    with pytest.raises(SignOnRefused):
        account_for(claims(), connect_to=boss)


def test_deactivated_people_stay_out(person):
    account_for(claims())
    person("gone")
    User.objects.update(is_active=False)
    for given in (claims(), claims("2", "gone@example.com"), claims("3", "", preferred_username="gone")):
        with pytest.raises(SignOnRefused, match="deactivated"):
            account_for(given)


def test_groups_decide_the_role_and_the_mapped_teams_only(settings, legal):
    settings.OIDC_TEAMS, settings.OIDC_ROLES = ["cn=dbas=dba", " sellers = sales"], ["it=admin", "sellers=Analyst"]
    legal.members.add(account_for(claims()))
    for groups, role, teams in [
        (["cn=dbas", "it", "sellers"], "Admin", {"dba", "sales", "legal"}),
        ("sellers", "Analyst", {"sales", "legal"}),
        (None, "", {"legal"}),
    ]:
        pat = account_for(claims(groups=groups))
        assert (roles.role_of(pat), {team.slug for team in pat.teams.all()}) == (role, teams)


def test_without_a_mapping_the_role_is_left_alone(person):
    person("pat", "Admin")
    assert roles.role_of(account_for(claims())) == "Admin"


def test_with_passwords_off_no_page_takes_one(root, settings, client, outbox):
    settings.PASSWORDS = False
    for path in ("/accounts/login/", "/admin/login/"):
        page = client.post(path, {"username": "root", "password": "an old passphrase"}, follow=True)
        assert ('type="password"' in page.text, is_signed_in(client)) == (False, False)
    assert root.client.get("/accounts/password/").status_code == 403
    assert client.get("/accounts/links/").status_code == 404


def test_a_return_that_this_browser_did_not_start_is_refused(client):
    page = client.get("/accounts/oidc/callback/?code=a&state=b")
    assert (page.status_code, "another browser" in page.text, is_signed_in(client)) == (403, True, False)


@pytest.mark.parametrize(
    ("name", "value"),
    [("OIDC_CLIENT_SECRET", ""), ("OIDC_ISSUER", "id.example.com"), ("OIDC_ROLES", ["it=Boss"]), ("OIDC_TEAMS", ["x"])],
)
def test_a_wrong_setting_is_named(settings, name, value):
    assert checks.check_signing_in() == []
    setattr(settings, name, value)
    assert [f"ASKBACK_{name}" in error.msg for error in checks.check_signing_in()] == [True]
