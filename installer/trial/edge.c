/* Stands in for msedge.exe: writes down its arguments, and waits until wine.py has had them carried out. */
#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t **words) {
    FILE *order = fopen("C:\\edge.new", "wb");
    for (int index = 1; index < count; index++)
        fwrite(words[index], sizeof(wchar_t), wcslen(words[index]) + 1, order);
    fclose(order);
    MoveFileA("C:\\edge.new", "C:\\edge.order");
    while (GetFileAttributesA("C:\\edge.order") != INVALID_FILE_ATTRIBUTES)
        Sleep(50);
    return 0;
}
