from hypothesis import strategies as st

storable_text = st.text(st.characters(codec="utf-8", exclude_characters="\x00"))
labels = storable_text.filter(str.strip) | st.sampled_from(
    ["Yes, always", "Other (please specify)", "<b>&amp;", "a: b"]
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
