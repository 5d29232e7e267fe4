"""Many waiting agents on one server process: what they cost, and how fast one or a thousand are woken."""

import argparse
import asyncio
import resource
import statistics
import time

import psutil
import psycopg

from .servers import METRICS_TOKEN, Running, answers_body, askback, session_body

WAKE_UPS = 50
CONNECT_BATCH = 250
PARKING_SECONDS = 200


class Crowd:
    """Raw sockets, since an HTTP client would cost more than the server being measured."""

    def __init__(self, server: Running) -> None:
        self.server = server
        self.waiting: dict[str, asyncio.Task[float]] = {}

    async def join(self, paths: list[str]) -> None:
        for start in range(0, len(paths), CONNECT_BATCH):
            for path in paths[start : start + CONNECT_BATCH]:
                self.waiting[path] = asyncio.create_task(self._wait(path))
            async with asyncio.timeout(PARKING_SECONDS):
                while await asyncio.to_thread(self._parked) < len(self.waiting):
                    await asyncio.sleep(0.05)

    async def wake_ms(self, path: str) -> float:
        began = time.perf_counter()
        await asyncio.to_thread(self.server.call, f"{path}/answers", answers_body())
        return (await self.waiting.pop(path) - began) * 1000

    async def _wait(self, path: str) -> float:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        headers = (
            f"Host: localhost\r\nAuthorization: {self.server.client.headers['Authorization']}\r\nConnection: close"
        )
        writer.write(f"GET {path}?wait=300 HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        try:
            assert b'"status":"completed"' in await reader.read()
            return time.perf_counter()
        finally:
            writer.close()

    def _parked(self) -> float:
        metrics = self.server.client.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text
        return next(float(line.split()[1]) for line in metrics.splitlines() if line.startswith("askback_waiting"))


def cost(server: Running, database_url: str) -> str:
    process = psutil.Process(server.pid)
    [worker] = process.children()
    if database_url:
        with psycopg.connect(database_url) as database:
            others = "datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'"
            [(connections,)] = database.execute(f"SELECT count(*) FROM pg_stat_activity WHERE {others}")
    else:
        connections = sum(file.path.endswith(".sqlite3") for each in (process, worker) for file in each.open_files())
    web, jobs = (f"{each.memory_info().rss / 1e6:.0f} MB, {each.num_threads()} threads" for each in (process, worker))
    return f"web process {web}; its worker {jobs}; {connections} database connections between them"


async def measure(server: Running, agents: int, burst: int, database_url: str) -> None:
    count = agents + 2 * WAKE_UPS
    paths = [f"/api/v1/sessions/{server.call('/api/v1/sessions', session_body())['id']}" for _ in range(count)]
    crowd = Crowd(server)

    async def median_wake_ms() -> float:
        times = []
        for _ in range(WAKE_UPS):
            await crowd.join([path := paths.pop()])
            await asyncio.sleep(0.05)
            times.append(await crowd.wake_ms(path))
        return statistics.median(times)

    alone = await median_wake_ms()
    await crowd.join([paths.pop() for _ in range(agents)])
    crowded = await median_wake_ms()
    print(f"{agents:,} waiting: {cost(server, database_url)}")
    print(f"Median wake-up: {alone:.1f} ms alone, {crowded:.1f} ms among them, ratio {crowded / alone:.2f}")

    times = await asyncio.gather(*map(crowd.wake_ms, list(crowd.waiting)[:burst]))
    print(f"{burst:,} answers sent at once: every agent had its answer after {max(times) / 1000:.1f} s")
    for waiting in crowd.waiting.values():
        waiting.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--agents", type=int, default=10_000)
    parser.add_argument("--burst", type=int, default=1_000)
    parser.add_argument("--database-url", default="", help="A scratch PostgreSQL database. Without it, SQLite.")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with askback(options.database_url) as server:
        asyncio.run(measure(server, options.agents, options.burst, options.database_url))


if __name__ == "__main__":
    main()
