from django.apps import AppConfig


class StudiesConfig(AppConfig):
    name = "studies"

    def ready(self) -> None:
        from studies.episodes.models import episode_ended, money_spent, write_failed
        from studies.participants import endings
        from studies.runs.models import model_called

        episode_ended.connect(endings.on_episode_ended)
        write_failed.connect(endings.on_write_failed)
        money_spent.connect(endings.on_money_spent)
        model_called.connect(endings.on_model_called)
