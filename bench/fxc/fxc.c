/* Compiles one HLSL shader with Microsoft's FXC, and prints the seconds of CPU time that it took.
 *
 *     fxc.exe D3DCOMPILER.dll SHADER.hlsl ENTRY_POINT PROFILE
 */

#include <d3dcompiler.h>
#include <stdio.h>
#include <windows.h>

static char source[1 << 22];

static double seconds_of(FILETIME time) {
    return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) / 1e7;
}

static double cpu_seconds(void) {
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}

static int fail(const char *message, const char *detail) {
    fprintf(stderr, "%s: %s\n", message, detail);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 5) return fail("usage", "fxc.exe D3DCOMPILER.dll SHADER.hlsl ENTRY_POINT PROFILE");
    pD3DCompile compile = (pD3DCompile)(void (*)(void))GetProcAddress(LoadLibraryA(argv[1]), "D3DCompile");
    if (!compile) return fail("cannot load", argv[1]);
    FILE *file = fopen(argv[2], "rb");
    if (!file) return fail("cannot open", argv[2]);
    size_t length = fread(source, 1, sizeof source, file);
    fclose(file);

    /* These are the flags that wgpu passes in a release build. */
    ID3DBlob *code = NULL, *errors = NULL;
    double start = cpu_seconds();
    HRESULT result = compile(source, length, argv[2], NULL, NULL, argv[3], argv[4],
                             D3DCOMPILE_ENABLE_STRICTNESS, 0, &code, &errors);
    if (FAILED(result)) return fail("FXC failed", errors ? errors->lpVtbl->GetBufferPointer(errors) : argv[2]);
    printf("%.2f\n", cpu_seconds() - start);
    return 0;
}
