import hashlib
import io
from typing import Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from PIL import Image, ImageOps

from simulators.core.errors import BadInputError

LARGEST_PICTURE = 2_000_000
MOST_PIXELS = 25_000_000
MOST_PICTURES = 200  # of one researcher
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


class Picture(models.Model):
    """A picture for a study's texts. It is named by its hash, so a frozen text cannot change."""

    name = models.CharField(max_length=40, primary_key=True)
    data = models.BinaryField()
    uploaded_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="pictures"
    )

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/pictures/{self.name}"

    @property
    def content_type(self) -> str:
        return f"image/{self.name.rpartition('.')[2]}"

    @classmethod
    def checked(cls, data: bytes, uploaded_by: User) -> Self:
        """The picture in a file, not yet stored."""
        if len(data) > LARGEST_PICTURE:
            raise BadInputError(f"A picture has at most {LARGEST_PICTURE / 1e6:g} MB.")
        try:
            data, ending = _without_exif(data)
        except BadInputError:
            raise
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise BadInputError("That is not a whole PNG, JPEG, GIF or WebP picture.") from error
        name = f"{hashlib.sha256(data).hexdigest()[:32]}.{ending}"
        return cls(name=name, data=data, uploaded_by=uploaded_by)

    def store(self) -> None:
        if Picture.objects.filter(pk=self.name).exists():
            return
        if Picture.objects.filter(uploaded_by=self.uploaded_by).count() >= MOST_PICTURES:
            raise BadInputError(f"A researcher can upload up to {MOST_PICTURES} pictures.")
        Picture.objects.bulk_create([self], ignore_conflicts=True)


def _without_exif(data: bytes) -> tuple[bytes, str]:
    """The file and its format. A phone's photograph would tell participants where it was taken."""
    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > MOST_PIXELS:
        raise BadInputError(f"A picture has at most {MOST_PIXELS / 1e6:g} million pixels.")
    image.load()
    kind = "JPEG" if image.format == "MPO" else str(image.format)
    if not image.getexif():
        return data, kind.lower()
    file = io.BytesIO()
    ImageOps.exif_transpose(image).save(file, kind, exif=b"", xmp=b"")
    return file.getvalue(), kind.lower()
