about: nnDetection (https://github.com/MIC-DKFZ/nnDetection)
env_command: nndet_env
requires: {torch: '>=1.10,<2', python: '>=3.8'}
