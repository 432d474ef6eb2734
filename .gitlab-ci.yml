check:
  image: debian:12
  variables:
    XDG_CACHE_HOME: $CI_PROJECT_DIR/.cache
  cache:
    key: check
    paths:
      - .cache/
  script:
    - bash .ci/run
