"""One way of reading a reply to a module. Each gives a verdict, or None to pass the reply on."""
