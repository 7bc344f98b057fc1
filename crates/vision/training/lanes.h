// Numbers that hold a value for each of several pixels: two rows of four on a CPU, and one on a GPU (CUDA).

#ifdef __CUDACC__
#define FN __device__ inline
typedef float Real;
typedef unsigned Bits;
typedef bool Mask;
#define EACH(value) return value
#define AT(v) v
FN bool any(Mask mask) { return mask; }
FN Bits bits(Real v) { return (int)v; }
FN Real real(Bits v) { return v; }
#else
#include <math.h>
#include <string.h>
#include <vector>
#define FN static inline __attribute__((always_inline))
const int LANES = 8;
typedef float Real __attribute__((vector_size(4 * LANES)));
typedef unsigned Bits __attribute__((vector_size(4 * LANES)));
typedef int Mask __attribute__((vector_size(4 * LANES)));
#define EACH(value) Real all; _Pragma("omp simd") for (int lane = 0; lane < LANES; lane++) all[lane] = value; return all
#define AT(v) v[lane]
FN bool any(Mask mask) {
    typedef char Bytes __attribute__((vector_size(LANES)));
    Bytes bytes = __builtin_convertvector(mask, Bytes);
    return (unsigned long long)bytes;
}
FN Bits bits(Real v) { return (Bits)__builtin_convertvector(v, Mask); }
FN Real real(Bits v) { return __builtin_convertvector((Mask)v, Real); }
#endif

FN Real all(float v) { return Real{} + v; }
FN Real lesser(Real a, Real b) { return a < b ? a : b; }
FN Real greater(Real a, Real b) { return a > b ? a : b; }
FN Real positive(Real v) { return greater(v, all(0.f)); }
FN Real size(Real v) { return greater(v, -v); }
FN Real root(Real v) { EACH(sqrtf(AT(v))); }
FN Real whole(Real v) { EACH(floorf(AT(v))); }
FN Real power(Real v, float by) { v = greater(v, all(1e-3f)); EACH(powf(AT(v), by)); }
FN Real cosine(Real v) { EACH(cosf(AT(v))); }
FN Real bearing(Real x, Real y) { EACH(atan2f(AT(y), AT(x))); }
FN Real looked_up(const unsigned char* table, Bits index) { EACH(table[AT(index)]); }
