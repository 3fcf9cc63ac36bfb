@rem Signs one file with a key that stays in a signing service. docs/releasing.md has the options.
@call jsign %JSIGN_OPTIONS% %1
@exit /b %ERRORLEVEL%
