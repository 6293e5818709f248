# old_call(function, words): calls a function with 13 words, on a stack that is aligned to 4 bytes
# and no more, as the compilers of the retail servers leave it.
    .text
    .globl old_call
    .type old_call, @function
old_call:
    push %ebp
    mov %esp, %ebp
    and $-16, %esp
    mov 12(%ebp), %edx
    mov $13, %ecx
1:  pushl -4(%edx, %ecx, 4)
    loop 1b
    call *8(%ebp)
    leave
    ret

    .section .note.GNU-stack, "", @progbits
