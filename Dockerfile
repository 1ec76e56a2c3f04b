# The optional voice. Piper is under the GPL, so it has an image and a process of its own.
FROM python:3.11-slim-bookworm AS voice
RUN pip install --no-cache-dir "piper-tts[http]==1.8.0"
WORKDIR /voices
RUN python -m piper.download_voices en_US-ljspeech-medium
USER nobody

FROM python:3.11-slim-bookworm AS site
# Chromium draws the phone's frames, and all those of a run. It is faster on Mesa. Noto is for
# the captions of videos.
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium libegl1 libgl1-mesa-dri \
        fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
# Such as `local`, at the tested versions.
ARG EXTRAS=""
COPY pyproject.toml requirements-train.txt deploy/extras.py ./
RUN python extras.py $EXTRAS > extras.txt \
    && pip install --no-cache-dir -r extras.txt -c requirements.txt -c requirements-train.txt
COPY . .
# Copies belong to root and keep the checkout's modes, which may shut everybody else out.
RUN chmod -R a+rX . && chmod a+x manage.py
RUN ln -s /app/manage.py /usr/local/bin/ivg
RUN useradd --create-home ivg && install -d -o ivg -m 700 /data /home/ivg/.cache
USER ivg
# An empty list of hosts makes the site refuse to start until it has been given its own.
ENV IVG_DATA_DIR=/data IVG_ALLOWED_HOSTS="" PYTHONUNBUFFERED=1
