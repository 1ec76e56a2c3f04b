from tests.deployed.servers import postgres
from tests.ivgweb.test_backup import check_backup_and_restore
from tests.ivgweb.test_upgrade import check_upgrade


def test_backup_and_restore_on_postgresql(tmp_path):
    with postgres() as first, postgres() as second:
        check_backup_and_restore(tmp_path, {"DATABASE_URL": first}, {"DATABASE_URL": second})


def test_the_first_releases_rows_migrate_on_postgresql(tmp_path):
    with postgres() as url:
        check_upgrade(tmp_path, DATABASE_URL=url)
