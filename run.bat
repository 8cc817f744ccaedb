@echo off
rem Sets up what is missing and starts the application. Arguments pass on: run.bat --demo
rem Plain ASCII, because the console's code page is not known.
setlocal
title Watten-Turnier
set "PYTHONPATH=%~dp0."

rem A double-click inside a ZIP archive unpacks this one file only.
if not exist "%~dp0bootstrap\run.py" goto not_unpacked

rem Each candidate has to run real code, which the Microsoft Store's placeholder cannot.
set "PYTHON="
set "BUILD=win-amd64"
call :try_all
rem Any other build gets as far as being told why it will not do.
set "BUILD=win"
call :try_all
if not defined PYTHON goto no_python

%PYTHON% -P -X utf8 -m bootstrap.run %*
set "STATUS=%ERRORLEVEL%"
rem After a double-click the window would close before the message is read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%

:try_all
call :try py -3
call :try python
call :try python3
exit /b

:try
if defined PYTHON exit /b
cmd /d /c %* -c "import sys, sysconfig; sys.exit(42 if sys.hexversion in range(0x030B0000, 0x04000000) and '%BUILD%' in sysconfig.get_platform() else 1)" >nul 2>nul
if "%ERRORLEVEL%"=="42" set "PYTHON=%*"
exit /b

:not_unpacked
echo Entpacke zuerst die ZIP-Datei: Rechtsklick darauf, dann "Alle extrahieren".
echo Starte danach run.bat im neuen Ordner.
echo.
echo First unpack the ZIP file: right-click it and choose "Extract All".
echo Then start run.bat in the new folder.
pause
exit /b 1

:no_python
echo Am einfachsten ist Watten-Turnier-Setup.exe: Darin ist alles enthalten.
echo run.bat braucht Python 3.11 bis 3.15. So bekommst du es:
echo   1. Gehe im Browser auf https://www.python.org/downloads/windows/
echo   2. Lade bei Python 3.13 den "Windows installer (64-bit)" herunter und starte ihn.
echo   3. Setze den Haken bei "Add python.exe to PATH" und klicke auf "Install Now".
echo   4. Starte danach run.bat noch einmal mit einem Doppelklick.
echo.
echo The easy way is Watten-Turnier-Setup.exe, which holds all it needs.
echo run.bat needs Python 3.11 to 3.15. To get it:
echo   1. Open https://www.python.org/downloads/windows/ in your browser.
echo   2. Under Python 3.13, download the "Windows installer (64-bit)" and start it.
echo   3. Tick "Add python.exe to PATH" and click "Install Now".
echo   4. Then double-click run.bat again.
pause
exit /b 1
