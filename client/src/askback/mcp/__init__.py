"""The MCP server behind `askback mcp`, and behind an Askback server's /mcp."""

from .._extras import require

require("mcp")
