name: tickwise
description: Checks the outputs that teaching material claims, or fuzzes a JavaScript runtime.
branding:
  icon: clock
  color: blue

inputs:
  command:
    description: The command to run, such as check, conform, claims or fuzz
    default: check
  arguments:
    description: Its arguments, one to a line. No shell reads them, so they need no quotes
    default: ""
  working-directory:
    description: Where to run it
    default: .

outputs:
  status:
    description: 0 if all is well, 1 if something was found, and 2 if there is no answer
    value: ${{ steps.run.outputs.status }}

runs:
  using: composite
  steps:
    # hashFiles reads only the workspace, which the action is not in.
    - name: Name this version
      id: version
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" version'

    - name: Restore compiled objects
      id: objects
      uses: actions/cache/restore@v4
      with:
        path: ~/.cache/tickwise
        key: tickwise-${{ runner.os }}-${{ runner.arch }}-${{ steps.version.outputs.hash }}
        restore-keys: tickwise-${{ runner.os }}-${{ runner.arch }}-

    - name: Build tickwise
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" build'

    # Now, as a job that finds something fails, and would not save them at its end.
    - name: Save compiled objects
      if: steps.objects.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ~/.cache/tickwise
        key: ${{ steps.objects.outputs.cache-primary-key }}

    - name: Run tickwise
      id: run
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        TICKWISE_COMMAND: ${{ inputs.command }}
        TICKWISE_ARGUMENTS: ${{ inputs.arguments }}
      run: '"$GITHUB_ACTION_PATH/scripts/action.sh" run'
