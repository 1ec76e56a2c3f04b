"""The frames that an assistant's own class is given in a live game."""

import asyncio

import pytest

from simulators.api import Reply, Watcher
from tests.studies.live.sockets import Socket, frame, jpeg, new_episode

pytestmark = pytest.mark.django_db(transaction=True)
seen = []


class Slow(Watcher):
    def see(self, picture):
        seen.append((picture.tick, picture.jpeg))

    async def reply(self, observation, on_draft):
        await asyncio.sleep(3600)
        return Reply()


async def test_see_gets_every_frame_in_order_while_a_call_is_under_way():
    seen.clear()
    async with Socket(await new_episode(f"{__name__}:Slow", frames=1)) as socket:
        await socket.resume()
        last = (await socket.ticks(6))["tick"]
        # The first takes the longest to check.
        sent = [(last - 5 + n, jpeg((1024 >> n, 384))) for n in range(6)]
        for tick, data in sent:
            await socket.send_to(bytes_data=frame(tick, data))
        await socket.until(lambda: len(seen) == len(sent))
    assert seen == sent
