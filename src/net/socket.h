/* Unix stream sockets that never block, at paths of any length. Each function returns a descriptor,
 * or -1 with errno set. */
#ifndef FOOTPAD_NET_SOCKET_H
#define FOOTPAD_NET_SOCKET_H

/* Replaces whatever is at the path, so the caller must hold a lock on it. */
int socket_listen(const char *path);

/* Fails with EAGAIN if nobody is waiting. */
int socket_accept(int listener);

int socket_connect(const char *path);

/* Two that are connected to each other. Returns 0 or -1. */
int socket_pair(int ends[2]);

#endif
