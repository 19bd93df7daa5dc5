// A compiler with two bugs that fail in the same shared helper.
// Its input is a way to fail, the pattern that has the bug, and the size of the program.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <thread>

#define OUT_OF_LINE __attribute__((noinline))

// Declared here, so that LLVM's library is needed but not its headers.
namespace llvm {
struct StringRef {
  const char *data;
  size_t size;
};
[[noreturn]] void report_fatal_error(const char *, bool);
[[noreturn]] void llvm_unreachable_internal(const char *, const char *, unsigned);
namespace sys {
void PrintStackTraceOnErrorSignal(StringRef, bool);
}
} // namespace llvm

struct BadAccess {};
char way[20];
volatile long sink;

namespace mlir {
struct RewriterBase {
  static void eraseOp(long size), replaceOp(long size);
};

OUT_OF_LINE void RewriterBase::eraseOp(long size) {
  static char message[80];
  snprintf(message, sizeof message, "t%ld has %ld uses", size + 2, size);
  assert(strcmp(way, "assert") && "expected 'op' to have no uses");
  if (!strcmp(way, "unreachable")) llvm::llvm_unreachable_internal(message, __FILE__, __LINE__);
  if (!strcmp(way, "fatal")) llvm::report_fatal_error(message, true);
  if (!strcmp(way, "throw")) throw BadAccess();
  if (!strcmp(way, "freed")) {
    long *volatile block = (long *)malloc(8 * size);
    free(block);
    sink = *block;
  }
}

OUT_OF_LINE void RewriterBase::replaceOp(long size) {
  eraseOp(size);
  sink = 0; // Prevents a tail call.
}
} // namespace mlir

// A crash several helpers away from the pattern that has the bug.
template <int DEPTH> OUT_OF_LINE static void helper() {
  if constexpr (DEPTH) helper<DEPTH - 1>();
  else *(volatile long *)sink = 0;
  sink = DEPTH;
}

#define PATTERN(NAME)                                                                      \
  OUT_OF_LINE void NAME(long size) {                                                       \
    if (!strcmp(way, "overflow")) sink = (size << 40) * (size << 40);                      \
    if (!strcmp(way, "race")) {                                                            \
      std::thread other([size] { sink = size; });                                          \
      sink = __LINE__;                                                                     \
      other.join();                                                                        \
    }                                                                                      \
    if (!strcmp(way, "far")) helper<5>();                                                  \
    mlir::RewriterBase::replaceOp(size);                                                   \
    sink = __LINE__;                                                                       \
  }
PATTERN(foldDivision)
PATTERN(foldProduct)

// A larger program nests more deeply.
OUT_OF_LINE void walk(void (*pattern)(long), long size, long depth) {
  if (depth > 1) walk(pattern, size, depth - 1);
  else pattern(size);
  sink = 0;
}

int main(int, char **words) {
  llvm::sys::PrintStackTraceOnErrorSignal({"", 0}, false);
  char pattern[20];
  long size;
  if (fscanf(fopen(words[1], "r"), "%19s %19s %ld", way, pattern, &size) != 3) return 0;
  walk(strcmp(pattern, "divide") ? foldProduct : foldDivision, size, size);
}
