"""The sentences from which the resolver's judges are trained. A model wrote and labelled all of them."""
