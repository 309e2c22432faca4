@echo off
rem Starts the game on the Java runtime that comes with it. The script "wumpus" explains the options.
setlocal
set "WUMPUS_TUNING=-XX:+UseSerialGC -XX:TieredStopAtLevel=1"
if defined JAVA_TOOL_OPTIONS set "WUMPUS_TUNING=-XX:TieredStopAtLevel=1"
if defined JDK_JAVA_OPTIONS set "WUMPUS_TUNING=-XX:TieredStopAtLevel=1"
if defined _JAVA_OPTIONS set "WUMPUS_TUNING=-XX:TieredStopAtLevel=1"
if "%~1"=="bench" set WUMPUS_TUNING=
if "%~1"=="bsd" set WUMPUS_TUNING=
set WUMPUS_CACHE=
if exist "%~dp0..\lib\start.aot" set WUMPUS_CACHE="-XX:AOTCache=%~dp0..\lib\start.aot"
"%~dp0..\runtime\bin\java.exe" -Xlog:disable %WUMPUS_TUNING% %WUMPUS_CACHE% -Dwumpus.command=wumpus -jar "%~dp0..\lib\wumpus.jar" %*
