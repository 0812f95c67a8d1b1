name: cuda-triage
description: Answers CUDA crash reports with the likely causes and what to post next
branding: {icon: cpu, color: green}

inputs:
  token:
    description: The token to read and comment with.
    default: ${{ github.token }}
  login:
    description: The account that the token comments as. The bot knows its own comments by it.
    default: github-actions[bot]

# No expression goes into a script: values travel in the environment, and the issue's text is read through the API.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install cuda-triage from its lock file
      shell: bash
      working-directory: ${{ github.action_path }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -I -m venv "$RUNNER_TEMP/cuda-triage-uv"
        "$RUNNER_TEMP/cuda-triage-uv/bin/pip" install --quiet uv==0.13.15
        export UV_PROJECT_ENVIRONMENT="$RUNNER_TEMP/cuda-triage"
        "$RUNNER_TEMP/cuda-triage-uv/bin/uv" sync --quiet --frozen --no-dev --python "$PYTHON"

    - id: receive
      name: Handle the event
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        BOT_LOGIN: ${{ inputs.login }}
        SOURCE: ${{ github.action_repository }}
        REF: ${{ github.action_ref }}
      run: |
        if [ -n "$SOURCE" ] && [ -n "$REF" ]; then
          export KNOWLEDGE_URL="${KNOWLEDGE_URL:-$GITHUB_SERVER_URL/$SOURCE/blob/$REF/knowledge}"
        fi
        "$RUNNER_TEMP/cuda-triage/bin/cuda-triage" receive
