"""The SDK drops an argument that a tool does not take, and the model would believe that it had its effect."""

from typing import Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, InputRequiredResult, Tool


class StrictServer(MCPServer[Any]):
    async def list_tools(self) -> list[Tool]:
        return [
            tool.model_copy(update={"input_schema": tool.input_schema | {"additionalProperties": False}})
            for tool in await super().list_tools()
        ]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        for tool in await self.list_tools():
            taken = tool.input_schema["properties"]
            if tool.name == name and (unknown := [argument for argument in arguments if argument not in taken]):
                raise ToolError(
                    f"Nothing was done: {name} does not take {', '.join(unknown)}. It takes {', '.join(taken)}."
                )
        return await super().call_tool(name, arguments, context)
