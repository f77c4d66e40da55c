@echo off
rem Starts the command line with the JVM options that suit the job. JAVA_OPTS adds options of your own.
setlocal
for %%F in ("%~dp0..\lib\atlas-cli.jar") do set "jar=%%~fF"

set "java="
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%F in (java.exe) do set "java=%%~$PATH:F"
if not exist "%java%" goto missing

rem A class data archive holds the classes ready to use, for one build of the jar on one JDK.
for %%F in ("%java%") do set "key=%%~zF%%~tF"
for %%F in ("%jar%") do set "key=%key%%%~zF%%~tF"
set "key=%key:/=%"
set "key=%key::=%"
set "key=%key: =%"
set "cache=%LOCALAPPDATA%\sprite-atlas\classes"
set "archive=%cache%\%key%.jsa"
rem A JVM aborts on an archive that was cut short, so a file beside each whole one is named by its size.
for %%F in ("%archive%") do set "size=%%~zF"
if exist "%archive%" if exist "%archive%.%size%" goto choose

rem Java 17 is the first to know this option.
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>nul
if errorlevel 1 goto old
if not exist "%cache%" mkdir "%cache%" >nul 2>nul
if exist "%cache%" "%java%" -XX:TieredStopAtLevel=1 -cp "%jar%" dev.spriteatlas.cli.ClassArchive "%archive%" <nul >nul 2>nul
for %%F in ("%archive%") do set "size=%%~zF"

:choose
rem A short job is over before the optimising compiler pays for itself.
set "options=-XX:TieredStopAtLevel=1"
:next
if "%~1"=="" goto start
for %%W in (watch --watch --gpuFormats --scales small png8 --soundFormat) do if /i "%~1"=="%%W" set "options="
shift
goto next

:start
if not exist "%archive%" goto plain
if not exist "%archive%.%size%" goto plain
"%java%" %options% "-XX:SharedArchiveFile=%archive%" -Xlog:disable %JAVA_OPTS% -Datlas.program=atlas -jar "%jar%" %*
exit /b %errorlevel%

:plain
"%java%" %options% %JAVA_OPTS% -Datlas.program=atlas -jar "%jar%" %*
exit /b %errorlevel%

:missing
echo error: Java is missing. Install Java 17 or later, and put it on the PATH or in JAVA_HOME. 1>&2
exit /b 127

:old
echo error: "%java%" is too old or does not start, and atlas needs Java 17 or later. Set JAVA_HOME to a newer one. 1>&2
exit /b 127
