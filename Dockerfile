FROM python:3.11-slim AS build
WORKDIR /source
RUN python -m venv /opt/chargen
COPY requirements.txt .
RUN /opt/chargen/bin/pip install --no-cache-dir --no-deps -r requirements.txt
COPY . .
RUN /opt/chargen/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

FROM python:3.11-slim
# PDFs need these for emoji, and for scripts other than Latin, Greek and Cyrillic.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji \
    && rm -rf /var/lib/apt/lists/*
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 1000 --create-home chargen && install -d -o chargen -m 700 /data
COPY --from=build /opt/chargen /opt/chargen
ENV PATH=/opt/chargen/bin:$PATH CHARGEN_DATA_DIR=/data PYTHONUNBUFFERED=1
USER chargen
WORKDIR /home/chargen
VOLUME /data
EXPOSE 8000
CMD ["chargen", "serve", "--host", "0.0.0.0", "--port", "8000", "--no-browser"]
