"""Frames in a bucket, on rclone's server of S3's protocol: `make test-servers`."""

from tests.deployed.servers import Service, conda_program, free_port
from tests.ivgweb.test_backup import check_backup_and_restore


def test_frames_are_stored_erased_backed_up_and_restored(tmp_path):
    (bucket := tmp_path / "s3" / "frames").mkdir(parents=True)
    port = free_port()
    serve = [
        "serve",
        "s3",
        bucket.parent,
        "--addr",
        f"127.0.0.1:{port}",
        "--auth-key",
        "ivg,secret",
    ]
    server = Service([conda_program("rclone", "rclone"), *serve], port).start()
    try:
        server.wait_until_up()
        aws = {"AWS_ACCESS_KEY_ID": "ivg", "AWS_SECRET_ACCESS_KEY": "secret"}
        aws |= {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}", "AWS_EC2_METADATA_DISABLED": "true"}
        first, second = (aws | {"IVG_FRAME_BUCKET": f"frames/{site}"} for site in "ab")
        check_backup_and_restore(tmp_path, first, second)
    finally:
        server.kill()
    assert [len(list((bucket / site).rglob("*.jpg"))) for site in "ab"] == [1, 2]
    assert not list(tmp_path.glob("*/stored-frames"))
