"""The MCP server behind `askback mcp`."""

from .._extras import require

require("mcp")
