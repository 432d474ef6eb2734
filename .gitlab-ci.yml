default:
  image: debian:12
  cache:
    key: check
    paths:
      - .cache/

variables:
  XDG_CACHE_HOME: $CI_PROJECT_DIR/.cache

check:
  stage: test
  script:
    - bash .ci/run

packages:
  stage: deploy
  rules:
    - if: $CI_COMMIT_TAG
  script:
    - tools/make-packages
  artifacts:
    name: oddjobs-$CI_COMMIT_TAG
    expire_in: never
    paths:
      - build/packages/*.deb
