FROM python:3.11-slim

# Hugging Face Spaces run a container as user 1000.
RUN useradd --create-home --uid 1000 hilum && install -d -o hilum /data
COPY . /src
# PyTorch's default build brings gigabytes of CUDA libraries. For a GPU, name its build, such as cu130.
ARG TORCH=cpu
RUN pip install --no-cache-dir uv==0.13.15 && uv pip install --system --no-cache --torch-backend "$TORCH" "/src[postgres]"

USER hilum
WORKDIR /data
ENV HILUM_HOME=/data
EXPOSE 7860
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:7860/health')"]
ENTRYPOINT ["hilum"]
CMD ["--demo", "--host", "0.0.0.0", "--port", "7860"]
