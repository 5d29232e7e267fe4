// Asks through /mcp with the official client, waits for the answer, and prints what it saw.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const [mode, question, askAt, waitAt] = process.argv.slice(2);

async function connect(url) {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const headers = { Authorization: `Bearer ${process.env.ASKBACK_API_KEY}` };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  return client;
}

const [asker, waiter] = [await connect(askAt), await connect(waitAt)];
const { tools } = await asker.listTools();
const call = async (client, name, args) => (await client.callTool({ name, arguments: args })).structuredContent;
let report = await call(asker, "ask", { request: "Set up", questions: [JSON.parse(question)] });
while (report.status === "pending") report = await call(waiter, "wait", { session_id: report.session_id });
console.log(JSON.stringify({ revision: asker.getNegotiatedProtocolVersion(), tools: tools.length, report }));
await Promise.all([asker.close(), waiter.close()]);
