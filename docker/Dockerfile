# From the repository's root: docker build -f docker/Dockerfile -t meldhouse .
FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/meldhouse
WORKDIR /source
COPY requirements/base.txt requirements/
RUN /opt/meldhouse/bin/pip install --no-cache-dir -r requirements/base.txt
COPY pyproject.toml README.md LICENSE ./
COPY config config
COPY engine engine
COPY games games
COPY players players
RUN /opt/meldhouse/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/meldhouse /opt/meldhouse
RUN useradd --uid 10001 --no-create-home meldhouse
USER 10001
ENV PATH=/opt/meldhouse/bin:$PATH
ENV DJANGO_SETTINGS_MODULE=config.settings.production
ENV PYTHONUNBUFFERED=1
EXPOSE 8000
ENTRYPOINT ["meldhouse"]
CMD ["serve", "--host", "0.0.0.0"]
