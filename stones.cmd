@echo off
rem Builds the jar if it is missing or from another commit, and then runs it in the caller's directory.
setlocal
set "root=%~dp0"
set "jar=%root%web\target\stones.jar"
set "stamp=%root%web\target\stones.commit"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

"%java%" -version >nul 2>nul
if errorlevel 1 (
    echo Stones Judge needs a JDK, version 17 or later. Install one, or set JAVA_HOME. 1>&2
    exit /b 3
)

set "commit=none"
set "built=none"
for /f %%c in ('git -C "%root%." rev-parse HEAD 2^>nul') do set "commit=%%c"
if exist "%stamp%" set /p built=<"%stamp%"
if exist "%jar%" if "%commit%"=="%built%" goto run

echo Building Stones Judge. The first build downloads its libraries. 1>&2
pushd "%root%"
rem Standard input belongs to the command, and so does standard output.
call mvnw.cmd --batch-mode --quiet -Dquick -Dmaven.test.skip package <nul 1>&2
set "code=%errorlevel%"
popd
if not "%code%"=="0" (
    echo The build failed. 1>&2
    exit /b 3
)
>"%stamp%" echo %commit%

:run
"%java%" -jar "%jar%" %*
exit /b %errorlevel%
