"""A runner with no threads and no clock, so that a test decides when everything happens."""

from dataclasses import dataclass

from pigpile_replay.app.core.runner import ImmediateRunner


@dataclass(eq=False)
class Alarm:
    at: float
    work: object
    queue: object
    alarms: list

    def cancel(self):
        if self in self.alarms:
            self.alarms.remove(self)


class ManualRunner(ImmediateRunner):
    """Work is done at once, unless its queue is held. Time passes only when it is told to."""

    def __init__(self):
        super().__init__()
        self.now = 0.0
        self.alarms = []
        self._held = {}

    def start(self, work, queue):
        if queue in self._held:
            self._held[queue].append(work)
        else:
            super().start(work, queue)

    def start_after(self, seconds, work, queue):
        alarm = Alarm(self.now + seconds, work, queue, self.alarms)
        self.alarms.append(alarm)
        return alarm

    def hold(self, queue):
        self._held.setdefault(queue, [])

    def release(self, queue):
        for work in self._held.pop(queue):
            self.start(work, queue)

    def pass_time(self, seconds):
        until = self.now + seconds
        while any(alarm.at <= until for alarm in self.alarms):
            self.ring_next_alarm()
        self.now = until

    def ring_next_alarm(self):
        assert self.alarms, "nothing more is to happen by itself"
        alarm = min(self.alarms, key=lambda alarm: alarm.at)
        alarm.cancel()
        self.now = alarm.at
        self.start(alarm.work, alarm.queue)
