import asyncio
import threading

from clarifications.waiting.threads import ViewThreads


def test_the_thread_that_worked_last_works_next_and_a_busy_one_is_passed_over():
    async def threads_used():
        threads, barrier = ViewThreads(None, 2), threading.Barrier(2, timeout=10)

        def meet():
            barrier.wait()
            return threading.get_ident()

        together = await asyncio.gather(*(threads.call(meet) for _ in range(4)))
        return together, [await threads.call(threading.get_ident) for _ in range(4)]

    together, in_turn = asyncio.run(threads_used())
    assert (len(set(together)), len(set(in_turn))) == (2, 1)
