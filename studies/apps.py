from django.apps import AppConfig


class StudiesConfig(AppConfig):
    name = "studies"

    def ready(self) -> None:
        from studies.episodes.models import episode_ended
        from studies.participants.endings import on_episode_ended

        episode_ended.connect(on_episode_ended)
